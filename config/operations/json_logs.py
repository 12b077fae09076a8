import logging
from datetime import UTC, datetime

import orjson

_STANDARD = {*logging.makeLogRecord({}).__dict__, "message", "asctime", "color_message", "request"}


class JsonFormatter(logging.Formatter):
    """One JSON object a line; what a call passes as `extra` becomes keys."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
            **{key: value for key, value in record.__dict__.items() if key not in _STANDARD},
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return orjson.dumps(entry, default=str).decode()
