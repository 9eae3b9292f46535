-- A projector's batch: write the live generation, and the one being rebuilt if there is one.
--
-- KEYS  the leases
-- ARGV  the read model's key prefix, the projector's name, how many notices an inbox keeps and
--       for how many seconds, and JSON: [[stream, partition, seconds to remember what was told,
--       writes, [[player, version, message]]]]
-- Returns the streams that were written. Those whose lease is another's are left alone.

local prefix, owner, inbox_length, inbox_seconds, batch = unpack(ARGV)
local live = redis.call('GET', prefix .. 'live') or 'first'
local building = redis.call('GET', prefix .. 'building')

local function apply(generation, writes)
  for _, row in ipairs(writes) do
    write(row[1], prefix .. 'g:' .. generation .. ':' .. row[2], unpack(row, 3))
  end
end

local function tell(stream, seconds, notices)
  local key = prefix .. 'told:' .. stream
  local told = tonumber(redis.call('GET', key)) or 0
  local newest = told
  for _, notice in ipairs(notices) do
    local player, version, message = unpack(notice)
    if version > told then
      local inbox = prefix .. 'inbox:' .. player
      write('XADD', inbox, 'MAXLEN', inbox_length, '*', 'm', message)
      write('EXPIRE', inbox, inbox_seconds)
      announce_in_shard(inbox, '')
      announce('sobremesa:appended', 'inbox:' .. player .. ' 0')
      newest = math.max(newest, version)
    end
  end
  if newest > told then write('SET', key, newest, 'EX', seconds) end
end

local written = {}
for _, change in ipairs(cjson.decode(batch)) do
  local stream, partition, seconds, writes, notices = unpack(change)
  if redis.call('HGET', KEYS[1], partition) == owner then
    apply(live, writes)
    if building then
      apply(building, writes)
      write('SADD', prefix .. 'g:' .. building .. ':fresh', stream)
    end
    tell(stream, seconds, notices)
    written[#written + 1] = stream
  end
end
return written
