import { useLanguage } from "../../hooks/formats/use-language";
import { type Query, useQuery } from "../../hooks/data/use-query";
import { getHelp, type HelpArticle } from "../../protocol/service/calls";

export function useArticles(): Query<{ articles: HelpArticle[] }> {
  return useQuery(getHelp, { lang: useLanguage().language }, { keepPrevious: true });
}
