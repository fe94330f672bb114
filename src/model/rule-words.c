#include "model/rule-words.h"

#include <glib/gi18n.h>

/* `owner` is the name of an element or a value type; NULL fits any. The first that fits counts. */
typedef struct {
  const char *owner, *name, *label, *help;
} Entry;

static const Entry sections[] = {
  {NULL, "rules", N_("About These Rules"), NULL},
  {NULL, "mechanisms", N_("Mechanisms"), N_("Each brings its own figures below.")},
  {NULL, "turn-limits", N_("One Unit’s Turn"), N_("Under command dice, action points limit moves and attacks instead.")},
  {NULL, "command-points", N_("Command Points"), N_("A side spends them on orders, or keeps them for reaction fire.")},
  {NULL, "leader-roll", N_("Leader Roll"), N_("A side goes on acting while a D6 shows its commander’s quality or less.")},
  {NULL, "command-dice", N_("Command Dice"), N_("Platoons hand out dice as pools of action points (AP).")},
  {NULL, "schedule", N_("Active Phases"), N_("The lowest row also serves all squads below it.")},
  {NULL, "hidden", N_("Hidden Placement"), NULL},
  {NULL, "spotting", N_("Spotting"), N_("Looking for what is under a flag that is in sight.")},
  {NULL, "band", N_("By Distance"), NULL},
  {NULL, "selection", N_("Stacks"), NULL},
  {NULL, "sniper-result", N_("Snipers"), N_("A roll that is not listed does nothing.")},
  {NULL, "effect-table", N_("Effect Table"), N_("Shifts are columns: a negative one goes left and does less harm.")},
  {NULL, "to-hit", N_("Fire to Hit"), N_("One D6 a shot; a hit removes the unit.")},
  {NULL, "melee", N_("Melee"), N_("Each type’s melee power is under Units.")},
  {NULL, "scatter-die", N_("Artillery by Scatter Die"), NULL},
  {NULL, "hex-accuracy", N_("Artillery by Hex Accuracy"), NULL},
  {NULL, "nation", N_("Accuracy by Nation"), N_("The row “other” serves all that are not listed.")},
  {NULL, "suppression", N_("Suppression and Rallying"), NULL},
  {NULL, "ground", N_("Sight and Cover"), NULL},
  {NULL, "victory", N_("Victory"), N_("A scenario may set its own scoring.")},
  {NULL, "unit-type", N_("Unit Types"), NULL},
  {NULL, "weapon-type", N_("Support Weapons"), NULL},
  {NULL, "terrain", N_("Terrains"), NULL},
  {0}};

static const Entry figures[] = {
  {"rules", "title", N_("Title"), N_("As players read it")},
  {"rules", "name", NULL, NULL},
  {"rules", "revision", N_("Revision"), N_("Printed on every sheet, to tell drafts apart")},
  {"description", "text", N_("Description"), N_("What these rules are meant to try")},
  {"mechanisms", "sequence", N_("Who acts"), N_("How play passes between the sides")},
  {"mechanisms", "fire", N_("Fire"), N_("How a shot is settled")},
  {"mechanisms", "melee", N_("Melee"), N_("How a melee die is read")},
  {"mechanisms", "artillery", N_("Artillery"), N_("How far shells stray")},
  {"mechanisms", "morale", N_("Morale"), N_("Whether fire pins and routs")},
  {NULL, "moves", N_("Moves"), N_("The most that a unit makes in a turn")},
  {NULL, "attacks", N_("Attacks"), N_("Shots, melees and spot rolls together")},
  {NULL, "missions", N_("Fire missions"), N_("The most that one battery fires in a turn")},
  {NULL, "per-quality", N_("Points for quality"), N_("For each point of the commander’s quality")},
  {"command-points", "dice", N_("Dice added"), N_("D6 rolled on top of those points")},
  {NULL, "every-commander", N_("Every leader gives points"), N_("Otherwise only the highest on the table does")},
  {NULL, "order-cost", N_("Cost of an order"), N_("Points for a move, an attack or a mission")},
  {NULL, "reaction-cost", N_("Cost of reaction fire"), N_("Kept points for a shot in the enemy’s turn")},
  {NULL, "free-actions", N_("Free actions"), N_("Before the first roll is needed")},
  {NULL, "always-fails", N_("Always fails on"), N_("This roll or more fails whatever the quality")},
  {NULL, "leaderless-quality", N_("Quality with no leader"), N_("What a side rolls against once its leaders are gone")},
  {"command-dice", "phases", N_("Combat phases"), N_("In one round")},
  {"command-dice", "dice", N_("Dice of a platoon"), N_("Unless the scenario gives it its own")},
  {NULL, "free-ap", N_("Free AP"), N_("In each active phase; lost if unspent")},
  {NULL, "move-share", N_("Share of a move"), N_("What one move action covers: 0.5 is half")},
  {NULL, "move-cost", N_("Cost of a move"), N_("In action points")},
  {NULL, "fire-cost", N_("Cost of a shot"), N_("In action points")},
  {NULL, "melee-cost", N_("Cost of a melee"), N_("In action points")},
  {NULL, "grenade-cost", N_("Cost of a grenade attack"), N_("In action points")},
  {NULL, "spot-cost", N_("Cost of a spot roll"), N_("In action points")},
  {NULL, "artillery-cost", N_("Cost of a fire mission"), N_("In action points, paid by the spotter")},
  {NULL, "fake-activation", N_("Activation of a fake"), N_("It decides in which phases a fake counter moves")},
  {"schedule", "activation", N_("Activation"), N_("For squads with this activation or more")},
  {"schedule", "phases", N_("Phases"), N_("The phases in which they act, such as 1 3 5 7")},
  {NULL, "counters", N_("Hidden counters"), N_("Numbered ones, for each player")},
  {NULL, "fakes", N_("Fakes"), N_("For each player")},
  {NULL, "move-limit", N_("Secret move"), N_("A hidden counter that goes farther in a turn shows its type")},
  {NULL, "automatic", N_("Spotted at once within"), N_("Up to this distance no roll is needed")},
  {NULL, "per-cover", N_("Penalty for cover"), N_("Added to the roll for each point of cover")},
  {"band", "from", N_("Over"), N_("Where the row above ends")},
  {"band", "to", N_("Up to"), N_("Leave the last row empty for any distance")},
  {"band", "roll", N_("Spots on"), N_("A D6 of this or less spots")},
  {"band", "die", N_("Error die"), N_("Of the first round, by the spotter’s distance: 3 is a D3")},
  {NULL, "stack", N_("Size of a stack"), N_("A side’s counters this near to the target are one stack")},
  {NULL, "reveal-ties", N_("Reveal ties to a sniper"), N_("Concealed units that tie are shown before he picks")},
  {"sniper-result", "roll", N_("Roll"), N_("The sniper’s D6")},
  {"sniper-result", "single", N_("Single man"), N_("What becomes of a leader or another single man")},
  {"sniper-result", "squad", N_("Squad"), N_("What becomes of any other unit")},
  {NULL, "pinned-firer", N_("Pinned firer"), N_("The shift when the firer is pinned")},
  {NULL, "high-ground", N_("High ground"), N_("The shift when the firer stands higher than the target")},
  {NULL, "armour", N_("Armour"), N_("The shift against armour, unless its cover is better")},
  {NULL, "per-rating", N_("Directing leader"), N_("The shift for each point of his rating")},
  {NULL, "suppression-per-figure", N_("Suppression that costs a figure"), N_("From one attack, for units that count figures")},
  {"to-hit", "hits-on", N_("Faces that hit"), N_("Such as 5 6, for a type that has none of its own")},
  {NULL, "reach", N_("Reach"), N_("How near the two counters must be")},
  {NULL, "hit-faces", N_("Crosshairs"), N_("Faces of the six that put a shot on target")},
  {NULL, "stages", N_("Error dice"), N_("From worst to best, such as 6 3; each ranging round moves one on")},
  {"scatter-die", "step", N_("Error for each pip"), N_("How far one pip of the error die carries a shell")},
  {"hex-accuracy", "step", N_("Size of a hex"), N_("Errors are counted in these")},
  {NULL, "area-length", N_("Length of the impact area"), N_("From end to end")},
  {NULL, "area-width", N_("Depth of the impact area"), N_("From front to back")},
  {NULL, "turns", N_("Turns of fire for effect"), N_("The most in a row")},
  {NULL, "later-shift", N_("Shift on later turns"), N_("Columns on the effect table; negative is weaker")},
  {NULL, "first-roll", N_("Modifier on the first turn"), N_("Added to the attack roll; negative is deadlier")},
  {NULL, "ranging-firepower", N_("Firepower of a ranging round"), N_("On the effect table")},
  {NULL, "spotting-rounds", N_("Spotting rounds"), N_("After these, fire is on target")},
  {"nation", "id", N_("Nation"), N_("As a scenario’s side names it")},
  {NULL, "accurate", N_("On target"), N_("A D6 of this or less is on target")},
  {NULL, "errors", N_("Error in hexes"), N_("One number for each face of a second D6")},
  {NULL, "pin-factor", N_("Pinned over"), N_("Suppression over this many times its quality pins a unit")},
  {NULL, "rout-factor", N_("Routed over"), N_("Suppression over this many times its quality routs it")},
  {NULL, "recovery-factor", N_("Left after a rout"), N_("A rallied unit is pinned, with this many times its quality")},
  {NULL, "leader-range", N_("A leader’s range"), N_("How far he steadies, rallies and directs")},
  {NULL, "second-step-after-rout", N_("Rally on after a rout"), N_("A unit that a leader’s rating lifts from routed still rolls")},
  {NULL, "eye-height", N_("Eye height"), N_("Lines of sight run this far above the ground")},
  {NULL, "cover-reach", N_("Reach of cover"), N_("A unit this near to a wall or hedge has its cover")},
  {NULL, "entry-depth", N_("Entry depth"), N_("Reinforcements enter this near to their table edge")},
  {NULL, "per-objective-value", N_("Points for objectives"), N_("For each point of value that is held at the end")},
  {NULL, "per-loss-value", N_("Points for losses"), N_("For each point of value of an eliminated enemy")},
  {NULL, "margin", N_("Lead to win"), N_("Less is a draw")},
  {NULL, "id", N_("Id"), N_("What scenario files call it")},
  {NULL, "name", N_("Name"), N_("As players read it")},
  {NULL, "range", N_("Range"), N_("How far it fires; empty if it cannot")},
  {NULL, "firepower", N_("Firepower"), N_("It chooses the column of the effect table")},
  {NULL, "armour-firepower", N_("Against armour"), N_("Its firepower against an armoured target")},
  {NULL, "hits-on", N_("Hits on"), N_("Its own faces under fire to hit, such as 4 5 6")},
  {NULL, "thrown", N_("Thrown"), N_("It makes an attack of its own, and adds nothing to its holder’s")},
  {NULL, "symbol", N_("Symbol"), N_("What its counter shows")},
  {NULL, "move", N_("Move"), N_("One move over open ground; empty if it cannot move")},
  {NULL, "road-move", N_("Road move"), N_("One move along a road, if that is different")},
  {NULL, "barrage", N_("Barrage"), N_("The firepower of its fire for effect; 0 if it fires no missions")},
  {NULL, "melee-power", N_("Melee power"), N_("On how many faces of a D6 it destroys its opponent")},
  {NULL, "value", N_("Value"), N_("What its loss is worth to the enemy")},
  {NULL, "vehicle", N_("Vehicle"), N_("It pays the vehicle cost of terrain")},
  {NULL, "armoured", N_("Armoured"), N_("Only firepower against armour harms it")},
  {NULL, "single", N_("Single man"), N_("Snipers treat it as one man")},
  {NULL, "leader", N_("Leader"), N_("It commands, steadies, rallies and directs fire")},
  {NULL, "spotter", N_("Spotter"), N_("It may call artillery")},
  {NULL, "off-table", N_("Off the table"), N_("It stays off the table and reaches all of it")},
  {NULL, "look", N_("Look"), N_("How it is painted")},
  {NULL, "cost", N_("Cost on foot"), N_("2 halves a move through it; “impassable” bars it")},
  {NULL, "vehicle-cost", N_("Vehicle cost"), N_("The same for a vehicle, if that is different")},
  {NULL, "road", N_("Road"), N_("It overrides the ground under it, and gives the road move")},
  {NULL, "cover", N_("Cover"), N_("Columns to the left for a target in it")},
  {NULL, "height", N_("Height"), N_("Unless an area of the map has its own")},
  {NULL, "width", N_("Width"), N_("Of a line of it, unless that has its own")},
  {NULL, "blocks-sight", N_("Blocks sight"), N_("Lines of sight that pass below its top are blocked")},
  {NULL, "sight-depth", N_("Seen into"), N_("How far one sees into it or out of it")},
  {NULL, "raises-ground", N_("Hill"), N_("All else stands on it")},
  {0}};

static const Entry choices[] = {
  {NULL, "command-points", N_("Command points"), NULL}, {NULL, "leader-roll", N_("Leader roll"), NULL},
  {NULL, "command-dice", N_("Command dice"), NULL}, {NULL, "alternating", N_("Alternating turns"), NULL},
  {NULL, "effect-table", N_("Effect table"), NULL}, {NULL, "to-hit", N_("One die to hit"), NULL},
  {NULL, "roll-over", N_("Roll high"), NULL}, {NULL, "roll-under", N_("Roll low"), NULL},
  {NULL, "scatter-die", N_("Scatter die"), NULL}, {NULL, "hex-accuracy", N_("Hex accuracy"), NULL},
  {"artillery-mechanism", "none", N_("Direct fire only"), NULL}, {NULL, "none", N_("None"), NULL},
  {NULL, "suppression", N_("Suppression"), NULL}, {NULL, "false", N_("No"), NULL}, {NULL, "true", N_("Yes"), NULL},
  {NULL, "fresh", N_("Unharmed"), NULL}, {NULL, "pinned", N_("Pinned"), NULL}, {NULL, "routed", N_("Routed"), NULL},
  {NULL, "eliminated", N_("Eliminated"), NULL}, {NULL, "infantry", N_("Infantry"), NULL},
  {NULL, "machine-gun", N_("Machine gun"), NULL}, {NULL, "anti-tank", N_("Anti-tank"), NULL}, {NULL, "mortar", N_("Mortar"), NULL},
  {NULL, "gun", N_("Gun"), NULL}, {NULL, "howitzer", N_("Howitzer"), NULL}, {NULL, "headquarters", N_("Headquarters"), NULL},
  {NULL, "observer", N_("Observer"), NULL}, {NULL, "sniper", N_("Sniper"), NULL}, {NULL, "armour", N_("Armour"), NULL},
  {NULL, "reconnaissance", N_("Reconnaissance"), NULL}, {NULL, "artillery", N_("Artillery"), NULL}, {NULL, "cavalry", N_("Cavalry"), NULL},
  {NULL, "engineer", N_("Engineer"), NULL}, {NULL, "plain", N_("Plain"), NULL}, {NULL, "hill", N_("Hill"), NULL},
  {NULL, "open", N_("Open ground"), NULL}, {NULL, "field", N_("Field"), NULL}, {NULL, "rough", N_("Rough ground"), NULL},
  {NULL, "marsh", N_("Marsh"), NULL}, {NULL, "orchard", N_("Orchard"), NULL}, {NULL, "woods", N_("Woods"), NULL},
  {NULL, "water", N_("Water"), NULL}, {NULL, "stream", N_("Stream"), NULL}, {NULL, "ditch", N_("Ditch"), NULL},
  {NULL, "track", N_("Track"), NULL}, {NULL, "road", N_("Road"), NULL}, {NULL, "railway", N_("Railway"), NULL},
  {NULL, "bridge", N_("Bridge"), NULL}, {NULL, "trench", N_("Trench"), NULL}, {NULL, "hedge", N_("Hedge"), NULL},
  {NULL, "wall", N_("Wall"), NULL}, {NULL, "building", N_("Building"), NULL}, {NULL, "stone-building", N_("Stone building"), NULL},
  {NULL, "impassable", N_("Impassable"), NULL},
  {0}};

static StWords
look_up(const Entry *entry, const char *owner, const char *name)
{
  while (entry->name &&
         !(g_str_equal(entry->name, name) && (!entry->owner || g_str_equal(entry->owner, owner))))
    entry++;
  return (StWords){entry->label ? _(entry->label) : NULL, entry->help ? _(entry->help) : NULL};
}

StWords
st_section_words(const StElement *element)
{
  return look_up(sections, "", element->name);
}

StWords
st_figure_words(const StElement *element, const StField *field)
{
  return look_up(figures, element->name, field->name);
}

const char *
st_choice_name(const StValueType *type, int choice)
{
  const char *label = look_up(choices, type->name, type->words[choice]).label;

  return label ? label : type->words[choice];
}
