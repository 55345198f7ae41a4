package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.keypad.FilledKeypad;
import dev.arbitro.game.poker.keypad.GameKeypad;
import dev.arbitro.game.poker.reading.CardHints;
import dev.arbitro.game.poker.reading.DealLine;
import dev.arbitro.game.poker.reading.DealReader;
import dev.arbitro.game.poker.reading.DealRecognizer;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.CardVocabulary;
import dev.arbitro.game.poker.rules.showdown.Pots;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import java.util.List;
import java.util.Optional;

/** {@code /showdown}: who wins, why, and how much. */
public record ShowdownCommand(RuleBook book) implements Command {
    /** Each names its game, so that it works whatever the chat's setting. */
    private static final Usage USAGE = Usage.of(
            "showdown",
            "table",
            WORDS,
            List.of(
                    "game:holdem board:KsKd8h8c2d Anna:Ah5s Bruno:QcJd",
                    "game:holdem board:Js9h4d4c2s Anna:JhJd:50 Bruno:AhAs:200 Carla:KdKc:200 Dario:fold:20",
                    "game:italian Anna:KhKdAs9h7s Bruno:KsKcAc9d7c",
                    "game:holdem board:Kh9h4c2s7d board2:Jh Anna:AhQh:12.50 Bruno:KsQd:12.50 chip:0.25",
                    "Anna:120 Bruno:300 Carla:300 Dario:fold:40"));

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Optional<Keypad> keypad() {
        return Optional.of(new GameKeypad(CardCommand.SHOWDOWN));
    }

    @Override
    public Outcome rule(Input input, Request request) {
        DealQuery table;
        try {
            table = new DealReader(CardCommand.SHOWDOWN, request).read(input);
        } catch (RefusalException noDeal) {
            Optional<Ruling> comparison =
                    DealRecognizer.hasNoDeal(input) ? book.compare(input, request) : Optional.empty();
            Optional<Ruling> answer =
                    ClaimsRuling.of(input, request, comparison).or(() -> comparison);
            return answer.orElseThrow(() -> noDeal.refusal()
                    .withRepairs(() -> withoutBoard(input, request))
                    .toException());
        }
        return table.isStakesAlone() ? StakesRuling.of(table, request) : judge(table, input, request);
    }

    /** In a chat, a deal that lacks only its board can have its odds, or go on by taps. */
    private static List<Fix> withoutBoard(Input input, Request request) {
        Optional<Fix> keypad = request.inChat() ? FilledKeypad.offer(input, request) : Optional.empty();
        Fix odds = Fix.choice(WORDS.say("button.odds"), "/odds " + input.text());
        return keypad.map(filled -> List.of(odds, filled)).orElse(List.of());
    }

    private static Outcome judge(DealQuery table, Input input, Request request) {
        List<Showdown> boards = Showdown.onEach(table.rules(), table.boards(), table.players());
        if (boards.get(0).turnsOnUnknownSuit()) {
            return Refusal.of(CardError.BAD_CARD, input.end(), WORDS.say("showdown.suits-decide"));
        }
        Optional<Settlement> settlement = table.money()
                .map(money -> Settlement.of(Pots.of(table.players(), money.deadMoney()), boards, money.chip()));
        return new ShowdownRuling(table, boards, settlement, request);
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return Optional.of(change)
                .filter(word -> word.matches("lowest:\\d|game:\\w+") || word.equals(PotWords.NO_DEAD_MONEY))
                .flatMap(word -> correct(input, Input.of(word), Request.outsideChat(Language.EN)).stream()
                        .findFirst())
                .or(() -> DealLine.amend(input, change));
    }

    @Override
    public boolean usesWord(String word) {
        return !CardVocabulary.ALL.meaningsOf(word).isEmpty();
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return DealRecognizer.isShowdown(input, request);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return DealLine.corrected(new DealReader(CardCommand.SHOWDOWN, request), input, correction);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return CardHints.forDeal(new DealReader(CardCommand.SHOWDOWN, request), input);
    }
}
