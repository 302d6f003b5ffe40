from typing import Any, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.utils import quote
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext as _

from accounts.admin.merging import merging
from game.languages import content, spoken
from game.languages.content import Wording
from game.languages.forms import WithTranslations, WordingForm
from game.languages.models import Phrase

MAY_TRANSLATE = "languages.change_phrase"
PAGE = 50

M = TypeVar("M", bound=Model)
_Row = merging(WordingForm)


class Translates(admin.ModelAdmin[M]):
    """Adds the boxes that admin/languages/boxes.html shows to a piece of content's form."""

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, *args, **kwargs)
        if not request.user.has_perm(MAY_TRANSLATE):
            return form
        return type(form.__name__, (form, WithTranslations), {})

    def save_model(self, request: HttpRequest, obj: M, form: Any, change: bool) -> None:
        stored = type(obj)._default_manager.filter(pk=obj.pk).first() if change else None
        became = content.reworded(content.inner_texts(stored or obj), content.inner_texts(obj))
        super().save_model(request, obj, form, change)
        if not isinstance(form, WithTranslations):
            # This admin may not translate, so the form had no boxes.
            for name in content.fields_of(type(obj)) if form and change else ():
                content.follow_rename(form.initial[name], getattr(obj, name))
            for old, new in became.items():
                content.follow_rename(old, new)
            return
        own = [(getattr(obj, field.name), boxes) for field, boxes in form.translations.items()]
        inner = [(became.get(text, text), boxes) for text, boxes in form.inner_translations.items()]
        for text, boxes in own + inner:
            if kept := boxes.save(text):
                said = _("“%(text)s” keeps its translations: %(kept)s. Check that they still fit.")
                messages.warning(request, said % {"text": text, "kept": ", ".join(kept)})


@admin.register(Phrase)
class PhraseAdmin(admin.ModelAdmin[Phrase]):
    """One page, with every text of every game's content."""

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="languages_phrase_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        kinds = {model._meta.label_lower: model for model in content.models()}
        kind = kinds.get(request.GET.get("of", ""))
        uses = content.uses([kind] if kind else list(kinds.values()))
        words = request.GET.get("q", "").strip().casefold()
        found = [it for it in content.wordings(list(uses)) if _mentions(it, words)]
        lacking = [it for it in found if it.lacking]
        listed = (
            lacking if "lacking" in request.GET else sorted(found, key=lambda it: not it.lacking)
        )
        page = Paginator(listed, PAGE).get_page(request.GET.get("page"))

        data, shown = None, list(page)
        if request.method == "POST":
            data = request.POST
            sent = (data.get(f"{row}-source") for row in range(PAGE))
            shown = content.wordings([source for source in sent if source])
        forms = [_Row(data, wording=it, prefix=str(row)) for row, it in enumerate(shown)]
        if data is not None and all(form.is_valid() for form in forms):
            with transaction.atomic():
                for form in forms:
                    form.boxes.save(form.cleaned_data["source"])
            messages.success(request, _("Saved. Players see it on the next page that they open."))
            return redirect(request.get_full_path())

        context = self.admin_site.each_context(request) | {
            "title": _("Translations"),
            "kinds": {label: model._meta.verbose_name_plural for label, model in kinds.items()},
            "languages": spoken.NAMES,
            "lacking": len(lacking),
            "page": page,
            "refused": data is not None,
            "rows": [(it, list(map(_link, uses.get(it.wording.source, [])))) for it in forms],
        }
        return TemplateResponse(request, "admin/languages/phrasebook.html", context)


def _mentions(wording: Wording, words: str) -> bool:
    texts = [wording.source, *wording.written.values(), *map(wording.shipped, spoken.NAMES)]
    return any(words in text.casefold() for text in texts)


def _link(row: Model) -> tuple[str, object]:
    route = f"admin:{row._meta.app_label}_{row._meta.model_name}_change"
    return reverse(route, args=[quote(row.pk)]), row._meta.verbose_name
