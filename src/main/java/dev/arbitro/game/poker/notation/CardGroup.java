package dev.arbitro.game.poker.notation;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The cards typed for one hand, the board or the dead cards, in one word or several. */
public final class CardGroup {
    private final Optional<Text> place;
    private final List<ScannedWord> scans = new ArrayList<>();
    private final List<TypedCard> cards = new ArrayList<>();

    private CardGroup(Optional<Text> place) {
        this.place = place;
    }

    /** An empty group. Its place, such as "on the board", is for refusals. */
    public static CardGroup at(Text place) {
        return new CardGroup(Optional.of(place));
    }

    /** A command's only group, which needs no place. */
    public static CardGroup of(List<Word> words) {
        CardGroup group = new CardGroup(Optional.empty());
        words.forEach(word -> group.add(ScannedWord.of(word)));
        return group;
    }

    public void add(ScannedWord scan) {
        scans.add(scan);
        cards.addAll(scan.cards());
    }

    public List<ScannedWord> scans() {
        return scans;
    }

    public List<TypedCard> cards() {
        return cards;
    }

    public int size() {
        return cards.size();
    }

    public ScannedWord last() {
        return scans.get(scans.size() - 1);
    }

    /** Where a wrong size shows: on the group's last character. */
    public int end() {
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
