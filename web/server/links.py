"""A line of the menu."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Link:
    label: str
    path: str
    keeper: bool = False  # shown only to keepers
    simulated: bool = False  # shown only under --sim
