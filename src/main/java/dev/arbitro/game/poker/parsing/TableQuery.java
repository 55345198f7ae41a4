package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.Setting;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The text of {@code /showdown} or {@code /odds}, read and found to be a legal deal.
 *
 * @param deadMoney the chips of {@code pot:}; empty when no chips at all were typed
 */
public record TableQuery(
        PokerRules rules,
        List<Player> players,
        List<Card> board,
        List<Card> dead,
        Optional<Long> deadMoney,
        List<Text> assumptions) {

    /** The game to assume where none is typed. */
    public static final Setting<Variant> GAME =
            new Setting<>(Ids.of(Option.GAME), WORDS.say("setting.game"), Variant.HOLDEM);

    public static TableQuery read(TableCommand command, Input input, Request request) {
        FirstRefusal faults = new FirstRefusal();
        TableWords words = new TableWords(command, input, request, faults);
        CardReader reader = new CardReader(words.groups, request.language());
        Variant usual = usualGame(command, request);
        Optional<PokerRules> chosen = words.game.rules(usual, words.seats.size(), faults);

        reader.checkSpelling(faults);
        reader.checkDealtFrom(chosen.map(PokerRules::deck).orElse(Deck.FULL), faults);
        new SeatChecks(command, words.seats, input.end(), faults).run();
        chosen.ifPresent(known -> new CountChecks(command, known, words, input.end(), faults).run());
        String example = "example." + Ids.of(command) + "."
                + Ids.of(chosen.map(PokerRules::variant).orElse(usual));
        reader.refuseIfAny(faults, () -> WORDS.say(example).plain(request.language()));

        PokerRules rules = chosen.orElseThrow();
        boolean hasChips =
                words.pot.get().isPresent() || words.seats.get(0).chips().isPresent();
        return new TableQuery(
                rules,
                words.seats.stream()
                        .map(seat -> new Player(seat.name(), reader.cards(seat.hand()), seat.stake()))
                        .toList(),
                reader.cards(words.board),
                words.dead.stream()
                        .flatMap(group -> reader.cards(group).stream())
                        .toList(),
                hasChips ? Optional.of(words.pot.get().orElse(0L)) : Optional.empty(),
                assumptions(words, reader, rules, request));
    }

    static Variant usualGame(TableCommand command, Request request) {
        return request.settings().find(GAME).filter(command.games()::contains).orElse(GAME.fallback());
    }

    private static List<Text> assumptions(TableWords words, CardReader reader, PokerRules rules, Request request) {
        List<Text> assumptions = new ArrayList<>(reader.assumptions());
        if (!words.game.namesGame()) {
            boolean bySetting = request.settings().find(GAME).equals(Optional.of(rules.variant()));
            assumptions.add(
                    WORDS.say(bySetting ? "assumed.game.setting" : "assumed.game", PokerWords.game(rules.variant())));
        }
        if (words.game.assumesDeck(rules)) {
            assumptions.add(WORDS.say(
                    "assumed.deck.table",
                    rules.deck().size(),
                    rules.deck().lowest().value(),
                    words.seats.size()));
        }
        return List.copyOf(assumptions);
    }
}
