import { LANGUAGES, language, showLanguage } from "#i18n/language.ts";
import { chooseLanguage } from "#state/language.ts";
import { Button } from "#ui/button.tsx";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { toast } from "#ui/toast.tsx";
import { t } from "#words";

export function openLanguageDialog() {
  openDialog((close) => {
    const choose = async (tag: string) => {
      try {
        await showLanguage(tag);
      } catch {
        return toast(t`That language could not be fetched. Check your connection.`, {
          kind: "error",
        });
      }
      chooseLanguage(tag);
      close();
    };
    return (
      <Dialog title={t`Language`}>
        <div class="languages">
          {Object.entries(LANGUAGES).map(([tag, name]) => (
            <Button
              label={name}
              lang={tag}
              translate={false}
              kind={tag === language.value ? "primary" : undefined}
              aria-pressed={tag === language.value}
              onClick={() => choose(tag)}
            />
          ))}
        </div>
        <small>{t`The translations are model-made, and native speakers have not yet reviewed them. To correct one, tell whoever runs this site, or edit its catalogue as the project’s README describes.`}</small>
      </Dialog>
    );
  });
}
