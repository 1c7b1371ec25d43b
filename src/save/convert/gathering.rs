use crate::room::{Gathering, Guest, Standing, Submission};
use crate::save::envelope::Stored;
use crate::save::shapes::v3;

mirror!(struct Gathering: code, secret, address, first_id, guests, is_locked, is_in_lobby, plan, teams, roster, last_used);
mirror!(struct Guest: token, serial, standing, name, team, word);
mirror!(struct Submission: text, is_held);
mirror!(enum Standing: AtTheDoor, Playing, Held, Removed, Claiming(player), Screen, Pairing, Remote);
