"""JSON Schemas for editors, as forgiving as the files' readers are."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue


class _AsTyped(GenerateJsonSchema):
    """An editor reads `7` as a number and `yes` as text; we read both as the schema needs."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": ["yes", "no", True, False]}

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        # A list of one may be written as the thing alone, and a list of names as `one, two`.
        as_list = super().tuple_schema(schema)
        return {"anyOf": [as_list, as_list.get("items", {}), {"type": "string"}]}

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(model: type[BaseModel], partial: bool = False) -> str:
    """A `partial` file gives only what differs from the game that it extends."""
    schema = model.model_json_schema(schema_generator=_AsTyped)
    if partial:
        for part in (schema, *schema.get("$defs", {}).values()):
            part.pop("required", None)
        schema["type"] = ["object", "null"]
    return json.dumps({"$schema": _AsTyped.schema_dialect, **schema}, indent=1, ensure_ascii=False) + "\n"
