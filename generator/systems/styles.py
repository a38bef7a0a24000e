"""The ways in which a fight of any system can be told."""

from typing import Literal

Style = Literal["story", "teaching", "plain", "brief"]
