# Makes gavel's revision 2, which plays an older match alike. It renames a field of the state and
# one of the components, taxes bids by an option, and tells more, in other words and another order.
s/\bpoints\b/florins/g
s/\bworth\([;,)]\)/price\1/g
s/^struct state {/struct options {\n    int tax;\n};\n\n&/
s/^    int lot; .*/&\n    struct options options;/
s/^static const struct field state_fields.*/static const struct field option_fields[] = {\
    OPTION(struct options, tax, NUMBER(0, 9), "1", "Taken off each lot."), {0}};\
&\
    PUBLIC(struct state, options, RECORD(struct options, option_fields)),/
s/+= lot->price;/+= MAX(lot->price - g->options.tax, 0);/
s/^    ask_all(t, &bidding, bids);/&\n    tell(t, "%d lots are left.", g->unsold.count);/
s/tell(t, "%s bids %d.", seat_name(g, seat), bids\[seat\].card)/tell(t, "A %d, from %s.", bids[seat].card, seat_name(g, seat))/
s/"The %s goes to %s.", lot->name, who/"%s has the %s, worth %d.", who, lot->name, lot->price/
s/^const struct game gavel_game.*/static void rename_points(json_object *state)\
{\
    migrate_rename(state, "\/seats\/*\/points", "florins");\
}\
static void rename_worth(json_object *files)\
{\
    migrate_rename(files, "\/lots\/*\/worth", "price");\
}\
static const struct revision revisions[] = {\
    {2, .old_options = "tax=0", .state = rename_points, .components = rename_worth, .plays_alike = true},\
    {0}};\
&\
    .revisions = revisions,/
s/\.revision = 1/.revision = 2/
