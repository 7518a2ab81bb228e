"""The one writer: commands in, events stored, views out."""
