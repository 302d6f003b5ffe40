"""Boxes for a text's translations: on the page of them all, and in content's own form."""

from typing import Any

from django import forms

from game.languages import content, spoken
from game.languages.content import Wording
from game.languages.models import Phrase


class Boxes:
    """One for each language, added to a form."""

    def __init__(self, form: forms.BaseForm, wording: Wording, prefix: str = "") -> None:
        self._form = form
        self._names = {language: prefix + language for language in spoken.NAMES}
        lacking = wording.lacking
        for language, name in self._names.items():
            fallback = "" if language in lacking else wording.shipped(language) or wording.source
            form.fields[name] = forms.CharField(
                label=spoken.NAMES[language],
                required=False,
                max_length=Phrase.LONGEST,
                initial=wording.written.get(language, ""),
                # Only what was typed is saved, so an old tab undoes nobody's work.
                show_hidden_initial=True,
                widget=forms.TextInput({"lang": language, "placeholder": fallback}),
            )

    @property
    def fields(self) -> list[forms.BoundField]:
        return [self._form[name] for name in self._names.values()]

    def save(self, source: str) -> None:
        for language, name in self._names.items():
            if source and name in self._form.changed_data:
                content.write(source, language, self._form.cleaned_data[name])


class WordingForm(forms.Form):
    """It carries its text, because the list may have changed by the time it comes back."""

    source = forms.CharField(max_length=Phrase.LONGEST, strip=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, wording: Wording, prefix: str) -> None:
        super().__init__(data, initial={"source": wording.source}, prefix=prefix)
        self.wording = wording
        self.boxes = Boxes(self, wording)


class WithTranslations(forms.ModelForm[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        names = content.fields_of(type(self.instance))
        wordings = content.wordings([getattr(self.instance, name) for name in names])
        self.translations = {
            self.instance._meta.get_field(name): Boxes(self, wording, f"{name}_in_")
            for name, wording in zip(names, wordings, strict=True)
        }

    def save_translations(self) -> None:
        for field, boxes in self.translations.items():
            boxes.save(getattr(self.instance, field.name))
