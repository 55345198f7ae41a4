package dev.arbitro.core.tournament.format;

import dev.arbitro.core.clock.ClockMove;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What was said or tapped. An entry stores it, beside what it came to.
 *
 * @param amounts one for each player, or none
 */
public record Order(Verb verb, List<Participant> players, List<Amount> amounts, Optional<ClockMove> move) {

    public static Order of(Verb verb, Participant... players) {
        return new Order(verb, List.of(players), List.of(), Optional.empty());
    }

    public static Order of(ClockMove move) {
        return new Order(CommonVerb.CLOCK, List.of(), List.of(), Optional.of(move));
    }

    public Order with(List<Participant> others, List<Amount> theirs) {
        return new Order(verb, others, theirs, move);
    }

    public static Order in(String entry, List<? extends Verb> own) {
        String id = Fields.verbOf(entry);
        Verb verb = Stream.<Verb>concat(Stream.of(CommonVerb.values()), own.stream())
                .filter(one -> one.id().equals(id))
                .findAny()
                .orElseThrow();
        Fields fields = Fields.read(entry);
        return new Order(
                verb,
                fields.players(""),
                fields.strings("cents").stream()
                        .map(cents -> new Amount(
                                Long.parseLong(cents),
                                fields.strings("currency").get(0)))
                        .toList(),
                ClockMove.isIn(entry) ? Optional.of(ClockMove.in(entry)) : Optional.empty());
    }

    public Fields fields() {
        return new Fields()
                .putPlayers("", players)
                .put("cents", amounts.stream().map(Amount::cents))
                .put(
                        "currency",
                        amounts.stream()
                                .map(Amount::currency)
                                .sorted(Comparator.reverseOrder())
                                .limit(1));
    }

    public String text() {
        return fields().text(verb.id());
    }

    public Text names() {
        return Text.and(players.stream().map(Participant::shown).toList());
    }
}
