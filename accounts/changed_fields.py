"""A form that knows what its user changed, so that saving it undoes nobody else's change."""

from typing import Any

from django import forms


class ChangedFieldsForm(forms.ModelForm[Any]):
    """Its `changed_data` compares with what the page showed, and not with what is stored by now."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            sent = any(key.startswith(f"initial-{name}") for key in self.data)
            field.show_hidden_initial = sent or not self.is_bound

    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}
