#!lua flags=no-writes
-- Which of some commands the user's ACL allows. None of them is run.
--
-- ARGV  the commands as JSON, each a list of words
-- Returns 1 or 0 for each.

local answers = {}
for place, command in ipairs(cjson.decode(ARGV[1])) do
  answers[place] = redis.acl_check_cmd(unpack(command)) and 1 or 0
end
return answers
