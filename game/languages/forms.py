"""Boxes for a text's translations: on the page of them all, and in content's own form."""

from hashlib import sha256
from typing import Any

from django import forms

from game.languages import content, spoken
from game.languages.content import Wording
from game.languages.models import Phrase


class Boxes:
    """One for each language, added to a form."""

    def __init__(self, form: forms.BaseForm, wording: Wording, prefix: str = "") -> None:
        self._form = form
        self._wording = wording
        self._names = {language: prefix + language for language in spoken.NAMES}
        lacking = wording.lacking
        for language, name in self._names.items():
            fallback = "" if language in lacking else wording.shipped(language) or wording.source
            form.fields[name] = forms.CharField(
                label=spoken.NAMES[language],
                required=False,
                max_length=Phrase.LONGEST,
                initial=wording.written.get(language, ""),
                widget=forms.TextInput({"lang": language, "placeholder": fallback}),
            )

    @property
    def fields(self) -> list[forms.BoundField]:
        return [self._form[name] for name in self._names.values()]

    def save(self, source: str) -> list[str]:
        """If `source` has been reworded, returns the translations that it took over."""
        if not source:
            return []
        form, old = self._form, self._wording
        typed = {
            language: form.cleaned_data[name]
            for language, name in self._names.items()
            if name in form.changed_data
        }
        for language, text in typed.items():
            # A cleared box was about the old text, and other content may have the new one.
            if text or source == old.source:
                content.write(source, language, text)
        if source == old.source:
            return []
        # The shipped translations are of English, and would hide a new original in their language.
        shipped = {it: old.shipped(it) for it in self._names if content.looks_english(source)}
        shown = shipped | old.written
        return content.fill_in(source, {it: shown[it] for it in shown if it not in typed})


class WordingForm(forms.Form):
    """It carries its text, because the list may have changed by the time it comes back."""

    source = forms.CharField(max_length=Phrase.LONGEST, strip=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, wording: Wording, **kwargs: Any) -> None:
        super().__init__(data, initial={"source": wording.source}, **kwargs)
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
        # Named by their text, which stays the same when its place in a list does not.
        self.inner_translations = {
            it.source: Boxes(self, it, f"text_{sha256(it.source.encode()).hexdigest()[:12]}_in_")
            for it in content.wordings(content.inner_texts(self.instance))
        }
