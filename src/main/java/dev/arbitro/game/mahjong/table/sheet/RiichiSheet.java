package dev.arbitro.game.mahjong.table.sheet;

import static dev.arbitro.game.mahjong.table.sheet.ScoreSheetWords.contradiction;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Settings;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.table.ChomboPenalty;
import dev.arbitro.game.mahjong.rules.table.GameFlow;
import dev.arbitro.game.mahjong.rules.table.GameLength;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.Stakes;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.Uma;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A riichi game's rules.
 *
 * @param switches the changes to how a hand is scored
 */
public record RiichiSheet(GameRules rules, Settings switches) implements Scoresheet {

    public static final String FOUR_PLAYER_LEAGUE = "riichi";
    public static final String THREE_PLAYER_LEAGUE = "sanma";

    public static RiichiSheet read(Fields fields, Settings switches) {
        GameRules rules = new GameRules(
                fields.constants("rules", RulePreset.class).get(0),
                new Stakes(
                        fields.number("start"),
                        fields.number("return"),
                        fields.number("target"),
                        new Uma(fields.numbers("uma"))),
                fields.constants("length", GameLength.class).get(0),
                new ChomboPenalty(fields.number("chombo")));
        return new RiichiSheet(rules, switches);
    }

    @Override
    public void write(Fields fields) {
        fields.putOne("rules", rules.preset())
                .putOne("length", rules.length())
                .putOne("start", rules.stakes().start())
                .putOne("return", rules.stakes().returnScore())
                .putOne("target", rules.stakes().target())
                .put("uma", rules.stakes().uma().byPlace().stream())
                .putOne("chombo", rules.chombo().offResult());
    }

    @Override
    public List<String> words() {
        return switches.chosen().entrySet().stream()
                .map(chosen -> chosen.getKey() + ":" + chosen.getValue())
                .sorted()
                .toList();
    }

    /** The rules that turn han and fu into points. */
    public RiichiRules scoring() {
        return TableOptions.of(switches).rules(rules.preset());
    }

    @Override
    public Family family() {
        return Family.RIICHI;
    }

    @Override
    public String league() {
        return rules.players() == 3 ? THREE_PLAYER_LEAGUE : FOUR_PLAYER_LEAGUE;
    }

    @Override
    public boolean has(TableRule rule) {
        return rules.has(rule);
    }

    @Override
    public int startingScore() {
        return rules.stakes().start();
    }

    @Override
    public Wind windOf(int seat, TableState state) {
        return state.windOf(seat);
    }

    @Override
    public boolean isLastHand(TableState state) {
        return state.isLastHand(rules);
    }

    @Override
    public boolean hasDeal(int deal) {
        return rules.hasDeal(deal);
    }

    @Override
    public Resolution resolve(Play play, TableState before, IntFunction<Text> names) {
        for (int seat : play.riichi()) {
            if (!before.canDeclareRiichi(seat, rules)) {
                Text ruleSet = Names.of(rules.preset());
                throw contradiction(
                                "riichi.poor",
                                names.apply(seat),
                                before.scores().of(seat),
                                ruleSet)
                        .toException();
            }
        }
        if (play instanceof Play.Abort && !has(TableRule.ABORTS)) {
            throw lacking("rules.no-abort");
        }
        if (play instanceof Play.Draw draw && !draw.nagashi().isEmpty() && !has(TableRule.NAGASHI)) {
            throw lacking("rules.no-nagashi");
        }
        return GameFlow.resolve(rules, before, play);
    }

    private RefusalException lacking(String key) {
        return contradiction(key, Names.of(rules.preset()))
                .withExample("/table draw")
                .toException();
    }

    @Override
    public Resolution ending(Resolution last) {
        return last.ending(rules);
    }
}
