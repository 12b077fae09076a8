"""Every error of the API is `{"code", "detail"}`."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404
from rest_framework import exceptions
from rest_framework.response import Response

from accounts.limits import RateLimited
from games.bots.process_pool import Busy
from games.refusals import error_of, status_of, too_fast
from games.rules import Refusal

BUSY_RETRY_SECONDS = 3


def error_response(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RateLimited):
        return Response(error_of(too_fast(error.wait)), 429, headers={"Retry-After": str(error.wait)})
    if isinstance(error, Busy):
        return Response(error_of(error), 429, headers={"Retry-After": str(BUSY_RETRY_SECONDS)})
    if isinstance(error, Refusal):
        return Response(error_of(error), status_of(error))
    if isinstance(error, Http404):
        error = exceptions.NotFound()
    elif isinstance(error, PermissionDenied):
        error = exceptions.PermissionDenied()
    if isinstance(error, exceptions.ValidationError):
        return Response({"code": "invalid", "detail": _first_fault(error.detail)}, 400)
    if isinstance(error, exceptions.APIException):
        code = getattr(error.detail, "code", None) or error.default_code
        return Response({"code": code, "detail": str(error.detail)}, error.status_code)
    return None


def _first_fault(detail: Any) -> str:
    if isinstance(detail, dict):
        key, fault = next(iter(detail.items()))
        named = isinstance(key, str) and key != "non_field_errors"
        return f"{key}: {_first_fault(fault)}" if named else _first_fault(fault)
    return _first_fault(detail[0]) if isinstance(detail, list) else str(detail)
