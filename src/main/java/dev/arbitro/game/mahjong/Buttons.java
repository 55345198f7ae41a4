package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.RuleSet;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import java.util.List;
import java.util.stream.Stream;

/** The buttons under a riichi reply. */
final class Buttons {
    private Buttons() {}

    /** Three rows: how the hand was won, the winning tiles that would pay otherwise, and the rule set. */
    static Reply.Builder addTo(Reply.Builder reply, Hearing hearing) {
        Situation situation = hearing.situation();
        List<Action> toggles = List.of(
                of(situation.isTsumo() ? Changes.RON : Changes.TSUMO),
                of(situation.claims().hasAny(Claims.EITHER_RIICHI) ? Changes.RIICHI_OFF : Changes.RIICHI_ON),
                of(situation.isDealer() ? Changes.DEALER_OFF : Changes.DEALER_ON));
        return reply.commandLine(hearing.commandLine())
                .actions(possible(toggles, hearing))
                .actions(hearing.tilesThatPayOtherwise().stream()
                        .map(Buttons::of)
                        .toList())
                .actions(otherRuleSets(hearing).stream().map(Buttons::of).toList());
    }

    /** For a change whose word says all that its label needs. */
    static Action of(String change) {
        return new Action(WORDS.say("button." + change.replace(':', '.')), change);
    }

    static Action of(RuleSet set) {
        return new Action(Names.of(set), Changes.rules(set));
    }

    static Action of(Tile winning) {
        return new Action(Text.of("+" + winning), Changes.winningTile(winning));
    }

    static List<RuleSet> otherRuleSets(Hearing hearing) {
        return Stream.of(RuleSet.values())
                .filter(set -> set != hearing.choice().set())
                .toList();
    }

    private static List<Action> possible(List<Action> actions, Hearing hearing) {
        return actions.stream()
                .filter(action ->
                        Changes.apply(hearing.query(), action.change()).isPresent())
                .toList();
    }
}
