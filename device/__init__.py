"""The referee: rules, the table, its store and its panel."""
