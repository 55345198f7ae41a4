package dev.arbitro.game.poker.reading;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.reading.query.WildSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The line that a reply shows, which its buttons and the replies to it then change. */
public final class DealLine {

    /** The changes of the buttons that show the same deal with the other command. */
    public static final String TO_ODDS = "view:odds";

    public static final String TO_SHOWDOWN = "view:showdown";

    /** Leaves room for the ruling in a photo's caption. */
    private static final int MAX_LENGTH = 450;

    private static final String DETAILS = "details";

    private DealLine() {}

    /**
     * Empty if it is too long, or if a name in it would not read back the same. A guess that the reply questions is left
     * out, so that it is still questioned after a press.
     */
    public static Optional<String> of(DealQuery deal, CardCommand command, Request request, boolean questionsGame) {
        String whole = request.withDisplayNames(deal.text());
        String game =
                deal.isDeckGuessed() ? "game:" + Ids.of(deal.rules().variant()) : CardSettings.gameOf(deal.rules());
        List<String> options = new ArrayList<>();
        if (!deal.isStakesAlone()) {
            options.addAll(questionsGame ? List.of() : List.of(game));
            options.addAll(WildSettings.wordsFor(deal.rules(), request.settings()));
        }
        options.addAll(deal.asksDetails() ? List.of(DETAILS) : List.of());
        return Stream.of(deal.isStakesAlone(), true)
                .map(deal::seatsAndBoards)
                .map(seats -> request.withDisplayNames(seats + " " + String.join(" ", options))
                        .strip())
                .filter(text -> text.length() <= MAX_LENGTH && PlayerText.isSafe(text))
                .filter(text -> new DealReader(command, request)
                        .tryRead(Input.of(text))
                        .map(DealQuery::text)
                        .equals(Optional.of(whole)))
                .findFirst();
    }

    /** The button that asks for the long working, or takes it away. */
    public static Action detailsButton(DealQuery deal) {
        return deal.asksDetails()
                ? new Action(WORDS.say("button.less"), DETAILS + ":off")
                : new Action(WORDS.say("button.details"), DETAILS + ":on");
    }

    /** Applies a button's change that both commands know. Empty for any other. */
    public static Optional<String> amend(Input line, String change) {
        String brief = line.text().replaceAll(" " + DETAILS + "(?!\\S)", "");
        return switch (change) {
            case DETAILS + ":on" -> Optional.of(brief + " " + DETAILS);
            case DETAILS + ":off" -> Optional.of(brief);
            case TO_ODDS -> Optional.of("/odds " + brief);
            case TO_SHOWDOWN -> Optional.of("/showdown " + brief);
            default -> Optional.empty();
        };
    }

    /** The texts that a reply may mean, likeliest first. A whole deal takes the place of the old one. */
    public static List<String> corrected(DealReader reader, Input line, Input reply) {
        DealParts old = reader.sketch(line);
        Reading<DealParts> correction = reader.stages().sketch(reply);
        List<Pile> piles = correction.parts().piles();
        Map<Word, String> reseated = new HashMap<>();
        List<Word> moved = new ArrayList<>();
        for (Pile seat : correction.parts().seats()) {
            old.seats().stream().filter(earlier -> isSamePlayer(earlier, seat)).forEach(earlier -> {
                reseated.put(earlier.word(), seat.word().text() + keptChips(earlier, seat));
                moved.add(seat.word());
            });
        }
        Request request = reader.request();
        if (moved.isEmpty() && (DealRecognizer.isShowdown(reply, request) || DealRecognizer.isOdds(reply, request))) {
            return List.of(reply.text());
        }
        if (!moved.isEmpty() && correction.unused().isEmpty()) {
            Input changed = Input.of(line.replacing(reseated));
            List<String> texts = reader.stages().corrected(changed, Input.of(reply.without(moved)));
            return texts.isEmpty() ? List.of(changed.text()) : texts;
        }
        boolean isBare = piles.size() == 1
                && piles.get(0).owner().isEmpty()
                && piles.get(0).hasSuits();
        String street = isBare ? streetOf(piles.get(0).size(), old.boardSize()) : "";
        return reader.stages().corrected(line, Input.of(street + reply.text()));
    }

    /** One bare card is the next street, two are one more player, and more are a new board. */
    private static String streetOf(int cards, int board) {
        return cards == 1 ? board >= 4 ? "river " : "turn " : cards > 2 ? "board " : "";
    }

    private static String keptChips(Pile earlier, Pile seat) {
        return earlier.chips()
                .filter(chips -> seat.chips().isEmpty())
                .map(chips -> ":" + chips.word().text())
                .orElse("");
    }

    private static boolean isSamePlayer(Pile one, Pile other) {
        Function<Word, String> identity = name -> Participant.idOf(name.text());
        return one.isNamed() && one.owner().map(identity).equals(other.owner().map(identity));
    }
}
