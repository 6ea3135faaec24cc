-- Count the jobs that are set aside, and forget the failures of any that has been cancelled.
local jobs, bulk_jobs, failures = KEYS[1], KEYS[2], KEYS[3]
local most_failures = tonumber(ARGV[1])

local count, failed = 0, redis.call('HGETALL', failures)
for index = 1, #failed, 2 do
  local job = failed[index]
  if not redis.call('ZSCORE', jobs, job) and not redis.call('ZSCORE', bulk_jobs, job) then
    redis.call('HDEL', failures, job)
  elseif tonumber(failed[index + 1]) >= most_failures then
    count = count + 1
  end
end
return count
