export type Locale = "en" | "ko";

export type Catalogue<M> = Readonly<Record<Locale, M>>;

/** The English messages give the keys and the parameters, so a missing or extra Korean one does not compile. */
export function catalogue<M>(en: M, ko: NoInfer<M>): Catalogue<M> {
  return { en, ko };
}
