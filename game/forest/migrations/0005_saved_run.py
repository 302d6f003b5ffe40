from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("forest", "0004_runner_results")]

    operations = [migrations.RenameField("run", "tale", "saved")]
