"""Content with a `picture`, which is picked or uploaded, and with a live preview."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.functional import lazy
from django.utils.safestring import SafeString
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from game.core.contract import Json
from game.workshop import pictures, uploads
from game.workshop.admin.base import route, titled
from game.workshop.admin.history import KeepsHistory
from game.workshop.files import FILE_BYTES, BadFile


def _keep(file: UploadedFile) -> str:
    try:
        return uploads.keep(file.read(FILE_BYTES + 1))
    except BadFile as bad:
        raise forms.ValidationError(str(bad)) from None


class PicturePicker(forms.RadioSelect):
    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        # The renderer of forms does not look among the site's templates.
        context = self.get_context(name, value, attrs)
        return render_to_string("admin/workshop/picture_picker.html", context)


class PictureForm(forms.ModelForm[Any]):
    art: str
    """The folder of the shipped pictures."""

    picture = forms.ChoiceField(
        label=_("Picture"),
        widget=PicturePicker,
        error_messages={"required": _("Choose a picture, or upload one.")},
    )
    upload = forms.FileField(
        label=_("Or upload one"),
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
        help_text=format_lazy(
            _(
                "PNG, JPEG or WebP, up to {megabytes} MB. {limits} "
                "It is fitted into a square of {side} pixels. A clear background looks best."
            ),
            megabytes=uploads.MEGABYTES,
            limits=lazy(uploads.side_limits, str)(),
            side=uploads.SIDE,
        ),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._refusal: forms.ValidationError | None = None
        if file := self.files.get("upload"):
            # Kept at once and chosen, because a browser cannot send it again with a mended form.
            try:
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data["picture"] = _keep(file)
            except forms.ValidationError as refusal:
                self._refusal = refusal
        fields: dict[str, Any] = self.fields
        names = pictures.choices(self.art)
        fields["picture"].choices = [(name, pictures.label(name)) for name in names]
        fields["picture"].widget.attrs["art"] = self.art
        fields["upload"].widget.attrs |= {
            "data-address": reverse(route(type(self.instance), "upload")),
            "data-most-bytes": FILE_BYTES,
            "data-too-heavy": uploads.too_heavy(),
            "data-failed": gettext("The picture could not be sent. Saving will try again."),
        }

    def clean_upload(self) -> None:
        if self._refusal:
            raise self._refusal


class Previewed(KeepsHistory):
    change_form_template: ClassVar[Any] = "admin/workshop/previewed_form.html"

    def preview(self, values: Mapping[str, Any]) -> Json:
        """For the form's script, from values that may be anything."""
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        name, guarded = f"{self.opts.app_label}_{self.opts.model_name}", self.admin_site.admin_view
        view = guarded(require_safe(self.preview_view))
        return [path("preview/", view, name=f"{name}_preview"), *super().get_urls()]

    def preview_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_view_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        return JsonResponse(self.preview(request.GET))


class Pictured(Previewed):
    art: str
    """As in its `PictureForm`."""

    def rows_showing(self, picture: str) -> QuerySet[Any]:
        rows: QuerySet[Any] = self.model.objects.filter(picture=picture)
        return rows

    def in_history(self, field: Any, value: Any) -> str:
        if field.name == "picture" and value:
            return titled(self.art, value, pictures.label(value))
        return super().in_history(field, value)

    def get_urls(self) -> list[URLPattern]:
        name, guarded = f"{self.opts.app_label}_{self.opts.model_name}", self.admin_site.admin_view
        view = guarded(require_POST(self.upload_view))
        return [path("upload/", view, name=f"{name}_upload"), *super().get_urls()]

    def upload_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_change_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        try:
            name = _keep(forms.FileField().clean(request.FILES.get("upload")))
        except forms.ValidationError as refusal:
            return JsonResponse({"refusal": refusal.messages[0]})
        label = pictures.label(name)
        return JsonResponse({"name": name, "label": label, "address": pictures.url(self.art, name)})
