"""The exceptions of the hardware layer."""


class HardwareError(Exception):
    """A part is missing or misbehaves. The text is a sentence for the person at the table."""

    def __init__(self, sentence: str = "") -> None:
        super().__init__(sentence)
        self.sentence = sentence  # still translatable, where `str(error)` is only its English


class SettingsError(HardwareError, ValueError):
    """The hardware settings cannot work. The text names the setting and what it should be."""
