-- Fail as an append would, but write nothing, so that the disk is not waited for.
--
-- KEYS  a key that stands for the service's own
-- ARGV  the commands that an append needs as JSON, each a list of words

for _, command in ipairs(cjson.decode(ARGV[1])) do require_permission(unpack(command)) end
