package dev.arbitro.core.parsing;

import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.parsing.Vocabulary.Match;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of the trie that holds the words of a {@link Vocabulary}. A space in it stands for any run of joiners. */
final class TrieNode<M> {
    static final String JOINERS = " -_'.";

    private final List<M> meanings = new ArrayList<>(0);
    private final char key;

    /** A hash table that is kept large enough to have no collisions. */
    private @Nullable TrieNode<M>[] children = table(1);

    TrieNode(char key) {
        this.key = key;
    }

    private @Nullable TrieNode<M> find(char wanted) {
        TrieNode<M> child = children[slotOf(wanted)];
        return child != null && child.key == wanted ? child : null;
    }

    TrieNode<M> findOrAdd(char wanted) {
        TrieNode<M> child = find(wanted);
        if (child == null) {
            while (children[slotOf(wanted)] != null) {
                grow();
            }
            child = new TrieNode<>(wanted);
            children[slotOf(wanted)] = child;
        }
        return child;
    }

    /** Every meaning of the whole words that begin here, the longest first. */
    List<Match<M>> matchesAt(Tokenizer text, int start) {
        List<Match<M>> matches = List.of();
        int at = start + 1;
        for (TrieNode<M> node = find(text.charAt(start)); node != null; ) {
            if (!node.meanings.isEmpty() && !text.isInsideWord(at)) {
                matches = node.matchesBefore(matches, at);
            }
            boolean joins = !text.isLetter(at) && text.isOneOf(at, JOINERS);
            node = node.find(joins ? ' ' : text.charAt(at));
            at = joins ? text.skip(at, JOINERS) : at + 1;
        }
        return matches;
    }

    private int slotOf(char wanted) {
        return wanted & (children.length - 1);
    }

    private void grow() {
        @Nullable TrieNode<M>[] old = children;
        children = table(2 * old.length);
        for (TrieNode<M> child : old) {
            if (child != null) {
                children[slotOf(child.key)] = child;
            }
        }
    }

    @SuppressWarnings("unchecked") // Java cannot make an array of a generic type.
    private static <M> @Nullable TrieNode<M>[] table(int size) {
        return (TrieNode<M>[]) new TrieNode<?>[size];
    }

    /** Each meaning is one object. A record's first {@code equals} is slow, and would delay a one-shot command. */
    void addMeaning(M meaning) {
        for (M known : meanings) {
            if (known == meaning) {
                return;
            }
        }
        meanings.add(meaning);
    }

    private List<Match<M>> matchesBefore(List<Match<M>> shorter, int end) {
        if (shorter.isEmpty() && meanings.size() == 1) {
            return List.of(new Match<>(meanings.get(0), end));
        }
        List<Match<M>> matches = new ArrayList<>();
        for (M meaning : meanings) {
            matches.add(new Match<>(meaning, end));
        }
        matches.addAll(shorter);
        return matches;
    }
}
