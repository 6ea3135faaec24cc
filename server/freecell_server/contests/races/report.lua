-- Store racers' progress, unless later progress is there. A settled game queues the race's job.
local race, jobs = KEYS[1], KEYS[2]
local job, channel, news = ARGV[1], ARGV[2], ARGV[3]

if redis.call('EXISTS', race) == 0 then
  return
end

for at = 4, #ARGV, 2 do
  local field, progress = ARGV[at], ARGV[at + 1]
  local new = cjson.decode(progress)
  local old = cjson.decode(redis.call('HGET', race, field) or '{"seq": -1}')
  if not old.settled and (new.settled or new.seq > old.seq) then
    redis.call('HSET', race, field, progress)
    if new.settled then
      redis.call('ZADD', jobs, 0, job)
    end
  end
end
redis.call('SPUBLISH', channel, news)
