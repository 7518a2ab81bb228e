"""The type of a field that may hold a Message, in an event or anything else that is stored."""

from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from device.common.messages import from_stored, to_stored

StoredText = Annotated[str, PlainValidator(from_stored), PlainSerializer(to_stored)]
