package dev.arbitro.game.imports.sheet;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Clip;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A column, as its header describes it.
 *
 * @param seat from 1, by a wind or a number in the title; else 0
 * @param isTotal whether the title also has a word like "total"
 */
record Column(int index, String title, Role role, int seat, boolean isTotal) {
    private static final Scanner SCANNER = new Scanner(Role.VOCABULARY);
    private static final int MAX_TITLE_LENGTH = 60;
    private static final Pattern BRACKETED = Pattern.compile("(?<=.)[(\\[].*[)\\]]");
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\d)o$");

    /** A title with any word that is not known has no role: a "starting score" is no score. */
    static Column titled(int index, String title) {
        String bare = BRACKETED.matcher(Clip.to(MAX_TITLE_LENGTH, title)).replaceAll("");
        String words = GAP.matcher(bare.replaceAll("\\+ ?/ ?-|±", " result ")).replaceAll(" ");
        List<Role> roles = new ArrayList<>();
        int seat = 0;
        for (Term term : SCANNER.scan(Input.of(words))) {
            Optional<Role> role = term.as(Role.class);
            if (role.isPresent()) {
                roles.add(role.get());
                seat = Math.max(seat, Role.WINDS.indexOf(role.get()) + 1);
            } else if (term.word().text().matches("\\d\\d?")) {
                roles.add(Role.NUMBERED);
                seat = Integer.parseInt(term.word().text());
            } else if (!term.isIdle()) {
                return new Column(index, title, Role.UNKNOWN, 0, false);
            }
        }
        Role role = roles.stream().min(Comparator.naturalOrder()).orElse(words.isBlank() ? Role.OTHER : Role.UNKNOWN);
        return new Column(index, title, role == Role.PLAIN ? Role.OTHER : role, seat, roles.contains(Role.TOTAL));
    }

    Column as(Role other) {
        return new Column(index, title, other, seat, isTotal);
    }

    /** The one that a title such as "Net (€)" has, or empty. */
    String currency() {
        return title.codePoints()
                .filter(point -> Character.getType(point) == Character.CURRENCY_SYMBOL)
                .mapToObj(Character::toString)
                .findFirst()
                .orElse("");
    }
}
