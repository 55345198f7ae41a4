package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.stream.Stream;

/** The buttons under a riichi reply. */
final class RiichiButtons {
    private RiichiButtons() {}

    /** Three rows: how the hand was won, the winning tiles that would pay otherwise, and the rule set. */
    static Reply.Builder addTo(Reply.Builder reply, ScoredQuery scored) {
        Situation situation = scored.situation();
        List<Action> toggles = List.of(
                of(situation.isTsumo() ? ButtonChanges.RON : ButtonChanges.TSUMO),
                of(
                        situation.claims().hasAny(Claims.EITHER_RIICHI)
                                ? ButtonChanges.RIICHI_OFF
                                : ButtonChanges.RIICHI_ON),
                of(situation.isDealer() ? ButtonChanges.DEALER_OFF : ButtonChanges.DEALER_ON));
        return reply.commandLine(scored.commandLine())
                .actions(possible(toggles, scored))
                .actions(scored.tilesThatPayOtherwise().stream()
                        .map(RiichiButtons::of)
                        .toList())
                .actions(otherRuleSets(scored).stream().map(RiichiButtons::of).toList());
    }

    /** For a change whose word says all that its label needs. */
    static Action of(String change) {
        return new Action(WORDS.say("button." + change.replace(':', '.')), change);
    }

    static Action of(RulePreset set) {
        return new Action(Names.of(set), ButtonChanges.rules(set));
    }

    static Action of(Tile winning) {
        return new Action(Text.of("+" + winning), ButtonChanges.winningTile(winning));
    }

    static List<RulePreset> otherRuleSets(ScoredQuery scored) {
        return Stream.of(RulePreset.values())
                .filter(set -> set != scored.choice().set())
                .toList();
    }

    private static List<Action> possible(List<Action> actions, ScoredQuery scored) {
        return actions.stream()
                .filter(action ->
                        ButtonChanges.apply(scored.query(), action.change()).isPresent())
                .toList();
    }
}
