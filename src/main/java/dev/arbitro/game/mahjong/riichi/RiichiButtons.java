package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.wording.Choice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The buttons under a riichi reply. Each appears once, and only if it can be pressed. */
final class RiichiButtons {
    private final ScoredQuery scored;
    private final RiichiQuery query;
    private final Reply.Builder reply;
    private final Set<String> shown = new HashSet<>();

    private RiichiButtons(ScoredQuery scored, Reply.Builder reply) {
        this.scored = scored;
        this.query = scored.query();
        this.reply = reply.commandLine(query.with(query.table().pinned()).line());
    }

    /** What a table needs comes first, and keeps its place from one press to the next. */
    static Reply.Builder forWin(Reply.Builder reply, ScoredQuery scored, List<Action> offers) {
        RiichiButtons buttons = new RiichiButtons(scored, reply);
        RiichiQuery query = scored.query();
        int dora = scored.doraCount();
        int honba = query.table().honba().orElse(0);
        boolean showsDetails = query.presentation().showsDetails();
        buttons.row(buttons.toggles());
        buttons.row(List.of(
                Choice.button("seat", buttons.nextSeat()),
                Choice.button("round", scored.situation().round() == Wind.EAST ? Wind.SOUTH : Wind.EAST),
                TableButtons.oneMore(RiichiWord.DORA, dora),
                TableButtons.oneMore(RiichiWord.HONBA, honba)));
        buttons.row(List.of(
                TableButtons.oneLess(RiichiWord.DORA, dora),
                TableButtons.oneLess(RiichiWord.HONBA, honba),
                TableButtons.details(showsDetails)));
        buttons.row(offers);
        buttons.row(Stream.concat(
                        buttons.asDoraItself(RiichiWord.DORA, scored.situation().dora()),
                        buttons.asDoraItself(RiichiWord.URA, scored.situation().ura()))
                .toList());
        if (showsDetails) {
            buttons.row(Alternatives.ruleSets(Stream.of(RulePreset.values())
                            .filter(set -> set != query.table().ruleSet())
                            .toList())
                    .buttons());
        }
        return reply;
    }

    /** The toggles are there too, so that a press that led to the refusal can be taken back. */
    static Reply.Builder forRefusal(Reply.Builder reply, ScoredQuery scored, List<Action> offers) {
        RiichiButtons buttons = new RiichiButtons(scored, reply);
        buttons.row(offers);
        buttons.row(buttons.toggles());
        return reply;
    }

    private List<Action> toggles() {
        boolean hasRiichi = query.said().hasRiichi();
        return List.of(
                TableButtons.otherWay(scored.situation().isTsumo()),
                TableButtons.of(hasRiichi ? ButtonChanges.RIICHI_OFF : ButtonChanges.RIICHI_ON),
                TableButtons.dealer(scored.situation().isDealer()));
    }

    /** For a player who typed the dora and not its indicator. There must be a copy left to indicate it. */
    private Stream<Action> asDoraItself(RiichiWord kind, Dora typed) {
        Players players = query.table().players();
        List<Tile> indicators = typed.indicators().stream()
                .flatMap(dora -> Tile.KINDS.stream()
                        .filter(tile -> players.playsWith(tile) && players.doraAfter(tile) == dora.kind()))
                .toList();
        List<Tile> others = new ArrayList<>(query.said().tilesOnTable());
        typed.indicators().forEach(others::remove);
        others.addAll(query.tiles().full().tiles());
        others.addAll(indicators);
        boolean fits = indicators.stream()
                .allMatch(tile ->
                        others.stream().filter(other -> other.kind() == tile).count() <= Tile.COPIES);
        return indicators.isEmpty() || !fits || query.presentation().indicated().contains(kind)
                ? Stream.empty()
                : Stream.of(new Action(
                        WORDS.say("button.itself." + Ids.of(kind), Notation.of(typed.indicators())),
                        ButtonChanges.indicators(kind, indicators)));
    }

    /** The dealer's seat has a button of its own, so this one goes round the others. */
    private Wind nextSeat() {
        List<Wind> seats = query.table().players().seats();
        int next = scored.situation().seat().ordinal() + 1;
        return next < seats.size() ? seats.get(next) : Wind.SOUTH;
    }

    private void row(List<Action> actions) {
        List<Action> row = new ArrayList<>();
        for (Action action : actions) {
            if (ButtonChanges.apply(query, action.change()).isPresent() && shown.add(action.change())) {
                row.add(action);
            }
        }
        reply.actions(row);
    }
}
