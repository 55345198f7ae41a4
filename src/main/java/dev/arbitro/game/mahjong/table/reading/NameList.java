package dev.arbitro.game.mahjong.table.reading;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.Roster;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** An option that names players, such as {@code riichi:Anna,Carla}. */
record NameList(Word word, List<Roster.Named> players) {
    /** Takes each use of the option out of the text. Its colon may be left out where a name follows. */
    static List<NameList> takeAll(String key, EntryText text, Roster roster) {
        List<NameList> lists = new ArrayList<>();
        List<Word> words = text.rest();
        for (int index = 0; index < words.size(); index++) {
            Word word = words.get(index);
            boolean nameFollows = roster.isNamedAt(words, index + 1) && !WinReader.isMahjongWord(words.get(index + 1));
            if (ReadingWords.isOneOf("word." + key, word) && (EntryText.isKey(word) || nameFollows)) {
                NameList list = read(key, words, index, roster, text);
                text.take(list.word());
                lists.add(list);
            }
        }
        return lists;
    }

    static Set<Integer> seatsIn(List<NameList> lists) {
        return lists.stream()
                .flatMap(list -> list.players().stream())
                .map(Roster.Named::seat)
                .collect(Collectors.toSet());
    }

    private static NameList read(String key, List<Word> words, int keyIndex, Roster roster, EntryText text) {
        int next = keyIndex + 1;
        if (next == words.size()) {
            throw Options.badValue(key, text.end(), WORDS.say("expected.name"))
                    .withRepairs(() -> roster.choices(name -> text.input().text() + name))
                    .toException();
        }
        List<Roster.Named> players = new ArrayList<>();
        Roster.Named last;
        do {
            last = roster.require(words, next);
            players.add(last);
            next += last.wordCount();
        } while (continues(last.word(), words, next, roster));
        return new NameList(words.get(keyIndex).through(last.word()), players);
    }

    /** After a comma and a space, a word that is no name belongs to the rest of the text. */
    private static boolean continues(Word last, List<Word> words, int next, Roster roster) {
        return next < words.size()
                && EntryText.endsInComma(last)
                && (roster.isNamedAt(words, next) || words.get(next).position() == last.end() + 1);
    }
}
