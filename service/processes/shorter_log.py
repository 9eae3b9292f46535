"""Have a data folder's Redis rewrite its file, which holds archived games until it does."""

import shutil
import time
from contextlib import suppress

from redis import Redis, ResponseError

from service.processes.data_folder import holder_of
from service.processes.disk_room import LEAST_ROOM
from service.settings import Settings


def shorten_log(settings: Settings, redis: Redis) -> None:
    """Any other Redis is its operator's to rewrite."""
    holder = holder_of(settings.data_dir)
    if not (holder and holder.has_own_redis and holder.redis_url == settings.redis_url):
        return
    # A rewrite that filled the disk would stop Redis.
    if shutil.disk_usage(settings.data_dir).free > redis.info("memory")["used_memory"] + LEAST_ROOM:
        with suppress(ResponseError):  # One is under way.
            redis.bgrewriteaof()
        while redis.info("persistence")["aof_rewrite_in_progress"]:
            time.sleep(0.02)
