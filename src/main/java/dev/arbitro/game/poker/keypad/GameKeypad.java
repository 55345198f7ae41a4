package dev.arbitro.game.poker.keypad;

import static dev.arbitro.game.poker.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.Request;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.DealPicture;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The first page of the keypads of {@code /showdown} and {@code /odds}, which asks for the game. */
public record GameKeypad(CardCommand command) implements Keypad {
    /** Discord shows five rows, and the last is the keypad's own. */
    private static final int MAX_ROWS = 4;

    @Override
    public Optional<Keypad> after(String key) {
        return Ids.find(Variant.class, key)
                .filter(command.games()::contains)
                .map(game -> TableKeypad.of(command, game));
    }

    @Override
    public String text() {
        return "";
    }

    @Override
    public Progress progress() {
        return Progress.UNFINISHED;
    }

    @Override
    public Reply page(Request request) {
        Text question = WORDS.say("table.game");
        Reply.Builder page = Reply.titled(question)
                .picture(
                        question, new DealPicture(List.of(new DealPicture.Row(question, List.of(), Hand.SIZE, false))));
        List<Variant> games = command.games().stream()
                .sorted(Comparator.comparing(game -> game != command.usualGame(request)))
                .toList();
        int perRow = (games.size() + MAX_ROWS - 1) / MAX_ROWS;
        return page.actions(
                        games.stream()
                                .map(game -> Keys.key(PokerWords.game(game), Ids.of(game)))
                                .toList(),
                        perRow)
                .build();
    }
}
