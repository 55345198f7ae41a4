package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Workload;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.DealLine;
import dev.arbitro.game.poker.reading.DealReader;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.odds.Chance;
import dev.arbitro.game.poker.rules.odds.Deal;
import dev.arbitro.game.poker.rules.odds.Odds;
import dev.arbitro.game.poker.rules.odds.RangeOdds;
import dev.arbitro.game.poker.rules.odds.Street;
import dev.arbitro.game.poker.rules.odds.StreetOdds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.game.poker.wording.PokerWords;
import dev.arbitro.game.poker.wording.WildNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Each player's chances: with the outs while cards are to come, and street by street on a whole board. Nothing is
 * counted before a reply or JSON is asked for, so that trying out a repair costs nothing.
 */
record OddsRuling(DealQuery table, Input input, Request request) implements Ruling {

    @Override
    public Workload workload() {
        return !hasRanges() || RangeOdds.isQuick(table.rangeDeal()) ? Workload.HEAVY : Workload.SLOW;
    }

    @Override
    public Reply reply() {
        Optional<String> showdownLine = asShowdown().flatMap(showdown -> lineOf(showdown, CardCommand.SHOWDOWN));
        Optional<String> line = showdownLine.or(() -> lineOf(table, CardCommand.ODDS));
        boolean inFull = table.asksDetails() || !request.inChat() || line.isEmpty();
        PlayerNames players = new PlayerNames(request, table.players());
        Equities equities = count();
        Reply.Builder reply = hasRanges()
                ? new RangeReply(RangeTable.of(table, request), equities).begin(inFull)
                : isOver()
                        ? new StreetsReply(StreetOdds.of(deal()), players).begin(inFull)
                        : new ChancesReply(deal(), equities, players).begin(inFull);
        table.price()
                .map(CallLines::new)
                .ifPresent(call ->
                        reply.paragraph(call.of(table, equities, players)).note(call.assumption()));
        WildNames.of(table.rules().wilds()).ifPresent(reply::note);
        if (inFull && !table.dead().isEmpty()) {
            reply.note(WORDS.say("odds.dead", CardNames.of(table.dead())));
        }
        Variant game = table.rules().variant();
        if (questionsGame()) {
            boolean isChats = CardCommand.ODDS.usualGame(request) == game;
            reply.note(WORDS.say(isChats ? "assumed.game.setting" : "odds.assumed.omaha", PokerWords.game(game)));
        } else if (hasRanges() && table.isGameAssumed() && !Range.isPlayedIn(CardCommand.ODDS.usualGame(request))) {
            reply.note(WORDS.say("range.assumed.holdem"));
        }
        reply.notes(table.assumptions());
        List<Action> buttons = new ArrayList<>();
        showdownLine.ifPresent(text -> buttons.add(new Action(WORDS.say("button.showdown"), DealLine.TO_SHOWDOWN)));
        buttons.add(DealLine.detailsButton(table));
        line.ifPresent(text -> reply.commandLine("/odds " + text).actions(buttons));
        return reply.build();
    }

    @Override
    public Reply preview() {
        if (workload() != Workload.SLOW) {
            return reply();
        }
        List<Text> sizes = table.stillIn().stream()
                .map(RangeTable.of(table, request)::size)
                .toList();
        Reply.Builder reply =
                Reply.titled(WORDS.say("range.uncounted", Text.and(sizes))).paragraph(WORDS.say("range.uncounted.why"));
        lineOf(table, CardCommand.ODDS).ifPresent(text -> reply.commandLine("/odds " + text));
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        Equities equities = count();
        RangeOdds counted = equities.counted();
        Optional<StreetOdds> streets = isOver() ? Optional.of(StreetOdds.of(deal())) : Optional.empty();
        json.field("game", Ids.of(table.rules().variant())).field("exact", counted.isExact());
        counted.margin().ifPresent(margin -> json.field("margin", margin));
        json.field("boards", counted.odds().boards());
        Consumer<Player> fields = player -> {
            Chance chance = equities.chance(player);
            double equity = equities.fraction(player);
            json.field("wins", chance.wins()).field("ties", chance.ties()).field("equity", equity);
            table.price()
                    .ifPresent(price ->
                            json.field("callPays", price.odds().gain(equity).isPositive()));
            streets.ifPresent(all -> json.object("streets", () -> write(json, all, player)));
        };
        json.object("players", () -> table.stillIn().forEach(one -> json.object(one.name(), () -> fields.accept(one))));
        table.price().ifPresent(price -> new CallLines(price).write(json));
    }

    private static void write(Json json, StreetOdds streets, Player player) {
        Street.BEFORE_RIVER.forEach(street -> json.field(Ids.of(street), streets.equity(player, street)));
    }

    private Equities count() {
        return hasRanges()
                ? new Equities(table.stillIn(), RangeOdds.of(table.rangeDeal()))
                : Equities.exact(table.stillIn(), Odds.of(deal()));
    }

    private boolean hasRanges() {
        return !table.ranges().isEmpty();
    }

    private boolean isOver() {
        return !hasRanges() && table.board().size() == Hand.SIZE;
    }

    private Deal deal() {
        return new Deal(table.rules(), table.stillIn(), table.board(), table.dead());
    }

    private boolean questionsGame() {
        return !hasRanges() && table.isGameAssumed() && table.rules().variant() != Variant.HOLDEM;
    }

    private Optional<String> lineOf(DealQuery deal, CardCommand command) {
        return DealLine.of(deal, command, request, questionsGame());
    }

    /** The same deal with its chips, which the line keeps so that the button back to the showdown loses nothing. */
    private Optional<DealQuery> asShowdown() {
        return !isOver() || table.price().isPresent()
                ? Optional.empty()
                : new DealReader(CardCommand.SHOWDOWN, request)
                        .tryRead(input)
                        .filter(other -> other.rules().equals(table.rules())
                                && other.board().equals(table.board()));
    }
}
