package dev.arbitro.game.mahjong.table.sheet;

import dev.arbitro.core.Settings;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.rules.table.TableState;
import java.util.List;
import java.util.function.IntFunction;

/** The rules of one game, in whichever family. A player is known by their first seat: 0 began as East. */
public interface Scoresheet {

    Family family();

    /** The switches that the game was begun with. */
    Settings switches();

    /** Those of them that a hand's notation has, as it writes them. */
    List<String> words();

    /** The id of the league that the game counts in. */
    String league();

    /** Whether it has riichi sticks and honba. */
    default boolean hasSticks() {
        return family() == Family.RIICHI;
    }

    boolean has(TableRule rule);

    /** What each player begins with. */
    int startingScore();

    Wind windOf(int seat, TableState state);

    /** Whether the game may end with this hand. */
    boolean isLastHand(TableState state);

    /** Whether a game can reach this deal, counted from 0. */
    boolean hasDeal(int deal);

    /** What a play does. It refuses one that the rules forbid, whether that is typed, tapped or played again. */
    Resolution resolve(Play play, TableState before, IntFunction<Text> names);

    /** The same, with the game's placings. */
    Resolution ending(Resolution last);

    /** Stores all but its switches in an entry that seats players. */
    void write(Fields fields);
}
