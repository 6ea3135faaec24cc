-- Finding the lines of a scorecard. '~' sorts after every character that a line can hold.
local scorecard = KEYS[1]

local function add(line)
  redis.call('ZADD', scorecard, 0, line)
end

local function remove(line)
  redis.call('ZREM', scorecard, line)
end

-- The first line of a kind that sorts after `text`, without its kind.
local function after(kind, text)
  local line = redis.call(
    'ZRANGE', scorecard, '(' .. kind .. text, '(' .. kind .. '~', 'BYLEX', 'LIMIT', 0, 1)[1]
  return line and line:sub(#kind + 1)
end

local function before(kind, text)
  local line = redis.call(
    'ZRANGE', scorecard, '(' .. kind .. text, '(' .. kind, 'BYLEX', 'REV', 'LIMIT', 0, 1)[1]
  return line and line:sub(#kind + 1)
end

local function digits(number)
  return string.format('%07d', number)
end
