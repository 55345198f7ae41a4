package dev.arbitro.core.text;

import java.util.Locale;
import java.util.Optional;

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

    public String code() {
        return locale.getLanguage();
    }

    public Locale locale() {
        return locale;
    }
}
