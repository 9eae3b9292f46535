#!lua
-- The frame around every script. Redis does not undo a script that fails halfway, so a script
-- reads with redis.call, but only plans its writes. They are made at the end, when none can fail.
--
--   write(command, key, ...)    plan a write, if the user may make it and the key's type fits
--   announce(channel, message)  plan a hint, which is dropped if the user may not send it
--   announce_in_shard(...)      the same on a sharded channel, which has the keys' hash tag
--   last_entry(stream)          read a stream's newest entry, unless it is missing or archived
--
-- A script's reads do not see its own writes. The first line has Redis refuse the whole script
-- while it is a replica, is out of memory, cannot save, or has too few replicas. A script may
-- begin with such a line of its own, which then takes this one's place.

local server = redis
local NEEDS = {
  XADD = 'stream', ZADD = 'zset', ZREM = 'zset', ZREMRANGEBYSCORE = 'zset', ZINCRBY = 'zset',
  HSET = 'hash', HDEL = 'hash', HINCRBY = 'hash', SADD = 'set', SREM = 'set',
  LPUSH = 'list', LREM = 'list', LTRIM = 'list',
  SET = 'any', EXPIRE = 'any', PEXPIRE = 'any', DEL = 'any', UNLINK = 'any', RENAMENX = 'any',
}
local LEAVES = {SET = 'string', DEL = 'none'}
local writes, hints, types = {}, {}, {}

local function require_permission(...)
  if not server.acl_check_cmd(...) then
    local command, key = ...
    error({err = 'NOPERM the user may not run ' .. command .. (key and ' on ' .. key or '')})
  end
end

-- Redis gives a plain ERR for what an ACL denies a script, and for a slot that is on the move.
local redis = setmetatable({call = function(...)
  local reply = server.pcall(...)
  if type(reply) ~= 'table' or not reply.err then return reply end
  require_permission(...)
  if reply.err:find('non local key') or reply.err:find('hash slot') then
    error({err = 'TRYAGAIN a slot is migrating'})
  end
  error(reply)
end}, {__index = server})

local function write(command, key, ...)
  local needed = NEEDS[command] or error('all_or_nothing.lua does not know ' .. command)
  require_permission(command, key, ...)
  local found = types[key] or redis.call('TYPE', key).ok
  if needed ~= 'any' and found ~= 'none' and found ~= needed then
    error({err = 'WRONGTYPE ' .. key .. ' is a ' .. found .. ', and must be a ' .. needed})
  end
  types[key] = needed ~= 'any' and needed or LEAVES[command] or found
  writes[#writes + 1] = {command, key, ...}
end

local function announce(channel, message)
  hints[#hints + 1] = {'PUBLISH', channel, message}
end

local function announce_in_shard(channel, message)
  hints[#hints + 1] = {'SPUBLISH', channel, message}
end

local function last_entry(stream)
  if redis.call('TYPE', stream).ok == 'string' then return nil end
  return redis.call('XREVRANGE', stream, '+', '-', 'COUNT', 1)[1]
end

local result = (function()
-- THE SCRIPT
end)()

for _, planned in ipairs(writes) do server.call(unpack(planned)) end
for _, hint in ipairs(hints) do server.pcall(unpack(hint)) end
return result
