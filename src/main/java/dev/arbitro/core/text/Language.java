package dev.arbitro.core.text;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages that Arbitro speaks. */
public enum Language {
    EN(Locale.ENGLISH),
    IT(Locale.ITALIAN);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** The language of a tag such as {@code it} or {@code en-GB}, if Arbitro speaks it. */
    public static Optional<Language> of(String tag) {
        String primary = tag.split("[-_]", 2)[0];
        for (Language language : values()) {
            if (language.code().equalsIgnoreCase(primary)) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    /** The language with this code, or with this name in any language. */
    public static Optional<Language> named(String name) {
        return Stream.of(values())
                .filter(language -> language.code().equals(name)
                        || Bundle.CORE
                                .wordsInAnyLanguage("language." + language.code())
                                .contains(name))
                .findAny();
    }

    public String code() {
        return locale.getLanguage();
    }

    public Locale locale() {
        return locale;
    }
}
