/** What must outlive the process. Every method may throw {@link dev.arbitro.core.store.StoreException}. */
@NullMarked
package dev.arbitro.core.store;

import org.jspecify.annotations.NullMarked;
