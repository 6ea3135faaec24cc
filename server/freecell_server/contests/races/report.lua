-- Store racers' progress, unless later progress is there. A settled game queues the race's job.
local race, jobs, courses = KEYS[1], KEYS[2], KEYS[3]
local job, channel, news, lifetime_ms, whole_course = unpack(ARGV, 1, 5)
local LONGEST_COURSE = 1400

if redis.call('EXISTS', race) == 0 then
  return
end

-- A course so far, for watchers. One that grows long loses every other step.
local function longer_course(player, progress)
  local steps = string.sub(redis.call('HGET', courses, player) or '[[0,0]]', 2, -2)
  if #steps > LONGEST_COURSE then
    steps = string.gsub(steps, '(%b[]),%b[]', '%1')
  end
  return string.format('[%s,[%d,%d]]', steps, progress.elapsed_ms, progress.solved)
end

local function store_course(player, course)
  redis.call('HSET', courses, player, course)
  redis.call('PEXPIRE', courses, lifetime_ms)
end

for at = 6, #ARGV, 2 do
  local player, progress = ARGV[at], ARGV[at + 1]
  local field, new = 'progress:' .. player, cjson.decode(progress)
  local old = cjson.decode(redis.call('HGET', race, field) or '{"seq": -1, "solved": 0}')
  if not old.settled and (new.settled or new.seq > old.seq) then
    redis.call('HSET', race, field, progress)
    if new.settled then
      redis.call('ZADD', jobs, 0, job)
      if whole_course ~= '' then
        store_course(player, whole_course)
      end
    elseif new.solved ~= old.solved then
      store_course(player, longer_course(player, new))
    end
  end
end
redis.call('SPUBLISH', channel, news)
