package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.wording.Names;

/** What a table's rules forbid, whether a play is typed, tapped or played again. */
final class PlayRules {

    private PlayRules() {}

    static TableEntry resolve(Play play, TableSetup setup, TableState state) {
        GameRules rules = setup.rules();
        for (int seat : play.riichi()) {
            if (!state.canDeclareRiichi(seat, rules)) {
                throw contradiction(
                        "riichi.poor", setup.name(seat), state.scores().of(seat), Names.of(rules.preset()));
            }
        }
        if (play instanceof Play.Abort && !rules.has(TableRule.ABORTS)) {
            throw lacking("rules.no-abort", rules);
        }
        if (play instanceof Play.Draw draw && !draw.nagashi().isEmpty() && !rules.has(TableRule.NAGASHI)) {
            throw lacking("rules.no-nagashi", rules);
        }
        return TableEntry.of(play, rules, state);
    }

    private static RefusalException lacking(String key, GameRules rules) {
        return Refusal.of(CommonError.CONTRADICTION, 0, WORDS.say(key, Names.of(rules.preset())))
                .withExample("/table draw")
                .toException();
    }

    static RefusalException contradiction(String key, Object... arguments) {
        return Refusal.of(CommonError.CONTRADICTION, 0, WORDS.say(key, arguments))
                .toException();
    }
}
