#!lua flags=allow-oom
-- One step of a ban or its lifting. Between 'begin' and 'end' the player's entries are moved period by period, and no period of
-- the shard can be sealed. The player stays refused until a lifting has ended. The step 'restate' only journals the ban again.
--
-- `change` is 'b' (ban) or 'l' (lift) and then a token, and `scope` is 'board' or 'game'. `detail` is a ban's note; for a lifting
-- it is '', or a time by which the ban must have ended. Returns the change to carry out, or '' if the player is to stay as they are.
--include record
--include journal
--include bans
local journal = open_journal(KEYS, ARGV)
local record, banned, pending, notes, game_notes, ends = unpack(KEYS)
local version, player, step, change, scope, detail = unpack(ARGV)
local refusal = guard(record, version)
if refusal then return refusal end
local under_way, was_banned = redis.call('HGET', pending, player) or '', redis.call('ZSCORE', banned, player)

local function has(hash) return redis.call('HEXISTS', hash, player) == 1 end

-- A repeat joins the change that is under way, so that neither caller's moves are skipped.
local function begin()
  if under_way:sub(1, 1) == change:sub(1, 1) then change = under_way end
  redis.call('HSET', pending, player, change)
end

local function ban()
  if scope == 'board' then
    set_note(notes, ends, player, detail)
  else
    if was_banned and under_way:sub(1, 1) ~= 'l' and not has(game_notes) then redis.call('HSETNX', notes, player, '{}') end
    redis.call('HSET', game_notes, player, detail)
  end
  redis.call('ZADD', banned, 0, player)
  begin()
end

local function lift()
  local lifts
  if scope == 'game' then
    lifts = (redis.call('HDEL', game_notes, player) == 1 or under_way:sub(1, 1) == 'l') and not has(notes)
  elseif detail == '' or tonumber(redis.call('ZSCORE', ends, player) or math.huge) <= tonumber(detail) then
    set_note(notes, ends, player, false)
    lifts = not has(game_notes)
  end
  if lifts and was_banned then begin() else change = '' end
end

if step == 'begin' then
  if change:sub(1, 1) == 'b' then ban() else lift() end
elseif step == 'end' and under_way == change then
  redis.call('HDEL', pending, player)
  if change:sub(1, 1) == 'l' then redis.call('ZREM', banned, player) end
end
if not was_banned and not redis.call('ZSCORE', banned, player) then return {''} end
if redis.call('EXISTS', banned) == 1 then redis.call('HSET', record, 'bans', 1) else redis.call('HDEL', record, 'bans') end
local function current(kind, hash) return cell(kind, '', '', redis.call('HGET', hash, player)) end
add_record(journal, player, '', cell('b', '', '', redis.call('ZSCORE', banned, player) and '1')
  .. current('c', pending) .. current('n', notes) .. current('G', game_notes), '')
return commit(journal, record, {change})
