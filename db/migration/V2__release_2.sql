-- Columns and tables follow the conventions that the first migration states.

ALTER TABLE board ADD COLUMN past_rewards MEDIUMTEXT NULL COMMENT 'JSON: the rewards that ended periods keep after a change';
