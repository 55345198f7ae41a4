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
import dev.arbitro.game.poker.reading.Details;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.odds.Chance;
import dev.arbitro.game.poker.rules.odds.Deal;
import dev.arbitro.game.poker.rules.odds.Odds;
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

/** Each player's chances: with the outs while cards are to come, and street by street on a whole board. */
final class OddsRuling implements Ruling {
    private final DealQuery table;
    private final Deal deal;
    private final Input input;
    private final Request request;

    OddsRuling(DealQuery table, Deal deal, Input input, Request request) {
        this.table = table;
        this.deal = deal;
        this.input = input;
        this.request = request;
    }

    @Override
    public Workload workload() {
        return Workload.HEAVY;
    }

    // Nothing is counted before a reply or JSON is asked for, so that trying out a repair costs nothing.
    @Override
    public Reply reply() {
        PlayerNames players = new PlayerNames(request, table.players());
        boolean questionsGame = table.isGameAssumed() && deal.rules().variant() != Variant.HOLDEM;
        Optional<String> showdownLine =
                asShowdown().flatMap(showdown -> DealLine.of(showdown, CardCommand.SHOWDOWN, request, questionsGame));
        Optional<String> line = showdownLine.or(() -> DealLine.of(table, CardCommand.ODDS, request, questionsGame));
        boolean inFull = Details.areShown(table, request) || line.isEmpty();
        Reply.Builder reply = deal.cardsToCome() == 0
                ? new StreetsReply(StreetOdds.of(deal), players).begin(inFull)
                : new ChancesReply(deal, Odds.of(deal), players).begin(inFull);
        table.price()
                .map(CallLines::new)
                .ifPresent(call ->
                        reply.paragraph(call.of(table, Odds.of(deal), players)).note(call.assumption()));
        WildNames.of(deal.rules().wilds()).ifPresent(reply::note);
        if (inFull && !deal.dead().isEmpty()) {
            reply.note(WORDS.say("odds.dead", CardNames.of(deal.dead())));
        }
        if (questionsGame) {
            reply.note(assumedGame());
        }
        table.assumptions().forEach(reply::note);
        List<Action> buttons = new ArrayList<>();
        if (showdownLine.isPresent()) {
            buttons.add(new Action(WORDS.say("button.showdown"), CardCommand.SHOWDOWN.change()));
        }
        buttons.add(Details.button(table));
        line.ifPresent(text -> reply.commandLine("/odds " + text).actions(buttons));
        return reply.build();
    }

    /** The same deal with its chips, which the line keeps so that the button back to the showdown loses nothing. */
    private Optional<DealQuery> asShowdown() {
        return deal.cardsToCome() > 0 || table.price().isPresent()
                ? Optional.empty()
                : new DealReader(CardCommand.SHOWDOWN, request)
                        .tryRead(input)
                        .filter(other -> other.rules().equals(table.rules())
                                && other.board().equals(table.board()));
    }

    private Text assumedGame() {
        Variant game = deal.rules().variant();
        return request.settings().find(CardSettings.GAME).equals(Optional.of(game))
                ? WORDS.say("assumed.game.setting", PokerWords.game(game))
                : WORDS.say("odds.assumed.omaha");
    }

    @Override
    public void writeFields(Json json) {
        Optional<StreetOdds> streets = deal.cardsToCome() == 0 ? Optional.of(StreetOdds.of(deal)) : Optional.empty();
        Odds odds = streets.map(all -> all.on(Street.RIVER)).orElseGet(() -> Odds.of(deal));
        json.field("game", Ids.of(deal.rules().variant()))
                .field("exact", true)
                .field("boards", odds.boards())
                .object(
                        "players",
                        () -> deal.players()
                                .forEach(player -> json.object(player.name(), () -> {
                                    write(
                                            json,
                                            table,
                                            odds,
                                            odds.chances().get(deal.players().indexOf(player)));
                                    streets.ifPresent(all -> write(json, all, player));
                                })));
        table.price().ifPresent(price -> new CallLines(price).write(json));
    }

    static void write(Json json, DealQuery table, Odds odds, Chance chance) {
        json.field("wins", chance.wins()).field("ties", chance.ties()).field("equity", odds.equity(chance));
        table.price().ifPresent(price -> new CallLines(price).write(json, odds.equity(chance)));
    }

    private static void write(Json json, StreetOdds streets, Player player) {
        json.object(
                "streets",
                () -> Street.BEFORE_RIVER.forEach(
                        street -> json.field(Ids.of(street), streets.equity(player, street))));
    }
}
