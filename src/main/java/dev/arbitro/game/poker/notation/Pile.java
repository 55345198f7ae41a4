package dev.arbitro.game.poker.notation;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The cards typed for one hand, the board or the dead cards, in one word or several. */
final class Pile {
    private final Optional<Text> place;
    private final List<Scan> scans = new ArrayList<>();
    private final List<TypedCard> cards = new ArrayList<>();

    private Pile(Optional<Text> place) {
        this.place = place;
    }

    /** An empty pile. Its place, such as "on the board", is for refusals. */
    static Pile at(Text place) {
        return new Pile(Optional.of(place));
    }

    /** A command's only pile, which needs no place. */
    static Pile of(List<Word> words) {
        Pile pile = new Pile(Optional.empty());
        words.forEach(word -> pile.add(Scan.of(word)));
        return pile;
    }

    void add(Scan scan) {
        scans.add(scan);
        cards.addAll(scan.cards());
    }

    List<Scan> scans() {
        return scans;
    }

    List<TypedCard> cards() {
        return cards;
    }

    int size() {
        return cards.size();
    }

    Scan last() {
        return scans.get(scans.size() - 1);
    }

    /** Where a wrong size shows: on the pile's last character. */
    int end() {
        return last().word().position() + last().word().length() - 1;
    }

    boolean hasPlace() {
        return place.isPresent();
    }

    Text place() {
        return place.orElseThrow();
    }

    /** "K♠ on the board" */
    Text locate(Text card) {
        return place.map(where -> Text.join(" ", List.of(card, where))).orElse(card);
    }
}
